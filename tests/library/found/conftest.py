import pytest
from PIL import Image

import hedgerow


@pytest.fixture
def solve(tmp_path):
    def solve(content, **ends):
        path = tmp_path / "maze"
        if isinstance(content, Image.Image):
            content.save(path, ends.pop("kind", "PNG"))
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return hedgerow.solve(path, **ends)

    return solve
