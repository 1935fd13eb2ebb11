/* The recursive backtracker on a rectangle, with nothing general about it: the speed to aim for.
   Returns the number of passages that it opened. */
#include <stdint.h>
#include <stdlib.h>

long carve(int width, int height, uint64_t seed)
{
    /* A border of cells that count as visited spares all tests for the edge. */
    const int stride = width + 2;
    const int step[4] = {1, -stride, -1, stride};
    uint8_t *cells = calloc((size_t)stride * (height + 2), 1);
    int *stack = malloc(sizeof(int) * (size_t)width * height);
    long passages = 0;
    if (cells && stack) {
        for (int x = 0; x < stride; x++)
            cells[x] = cells[(height + 1) * stride + x] = 16;
        for (int y = 1; y <= height; y++)
            cells[y * stride] = cells[y * stride + width + 1] = 16;
        int top = 0;
        cells[stack[0] = stride + 1] = 16;
        seed = seed * 0x9E3779B97F4A7C15u | 1;
        while (top >= 0) {
            int cell = stack[top], ways[4], count = 0;
            for (int k = 0; k < 4; k++) {
                ways[count] = k;
                count += !cells[cell + step[k]];
            }
            if (!count) {
                top--;
                continue;
            }
            seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
            int k = ways[(seed >> 32) * count >> 32];
            cells[cell] |= 1 << k;
            cells[stack[++top] = cell + step[k]] = 1 << (k ^ 2);
            passages++;
        }
    }
    free(cells);
    free(stack);
    return passages;
}
