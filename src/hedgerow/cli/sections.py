"""A command's help, with its flags under headings."""

from typing import Any

import click


class Sectioned(click.Command):
    """``sections`` has each heading with the names of its flags. Any other flag comes last."""

    def __init__(self, *values: Any, sections: dict[str, str], **keys: Any) -> None:  # noqa: ANN401
        super().__init__(*values, **keys)
        self.sections = sections

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records = {
            max(one.opts, key=lambda name: name.startswith("--"))[2:]: record
            for one in self.get_params(ctx)
            if isinstance(one, click.Option) and (record := one.get_help_record(ctx))
        }
        parts = {
            heading: [records.pop(name) for name in names.split()]
            for heading, names in self.sections.items()
        }
        for heading, rows in (parts | {"Other": list(records.values())}).items():
            with formatter.section(heading):
                formatter.write_dl(rows, col_max=22)
