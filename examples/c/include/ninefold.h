/* ninefold for C: validating, solving and making 9x9 Sudoku puzzles.
 *
 * A board is 81 bytes, row by row, each 1 to 9, or 0 for a blank. The caller owns all memory: nothing
 * is allocated, and nothing has to be freed. There is no global state.
 *
 * A null pointer or a bad value gives a negative status and changes nothing. Any other pointer must
 * point to as much memory as its type says. Outputs are written only with NINEFOLD_OK.
 */
#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NINEFOLD_CELLS 81

/* Enums are passed as int32_t, since compilers for small chips differ in the size of an enum. */
typedef int32_t ninefold_status;
enum {
    NINEFOLD_OK = 0,
    NINEFOLD_PAUSED = 1,            /* The budget ran out. Call again to go on. */
    NINEFOLD_CLASH = 2,             /* A digit appears twice in a row, a column or a box. */
    NINEFOLD_NO_SOLUTION = 3,       /* There is no solution, or a search has no further one. */
    NINEFOLD_SEVERAL_SOLUTIONS = 4,
    NINEFOLD_NULL_POINTER = -1,
    NINEFOLD_BAD_VALUE = -2,        /* A cell is above 9, an option is unknown, or a budget is 0. */
    NINEFOLD_NOT_STARTED = -3       /* The search or the generator has not been started. */
};

typedef int32_t ninefold_difficulty;
enum { NINEFOLD_ANY, NINEFOLD_EASY, NINEFOLD_MEDIUM, NINEFOLD_HARD, NINEFOLD_EXPERT, NINEFOLD_EXTREME };

typedef int32_t ninefold_symmetry;
enum { NINEFOLD_NO_SYMMETRY, NINEFOLD_HALF_TURN, NINEFOLD_QUARTER_TURN, NINEFOLD_MIRROR, NINEFOLD_DIAGONAL };

/* Room for work in progress. Make it static, or zero it, so that a missing start can be told.
 * Do not copy it once it is started. Processors with vector registers need more room. */
#if UINTPTR_MAX > 0xFFFFFFFF || defined(__i386__) || defined(_M_IX86)
typedef struct { uint64_t opaque[256]; } ninefold_search;
typedef struct { uint64_t opaque[384]; } ninefold_generator;
#else
typedef struct { uint64_t opaque[112]; } ninefold_search;
typedef struct { uint64_t opaque[200]; } ninefold_generator;
#endif

/* Gives OK or CLASH. A valid board need not have a solution. */
ninefold_status ninefold_validate(const uint8_t board[NINEFOLD_CELLS]);

/* Gives OK, CLASH, NO_SOLUTION or SEVERAL_SOLUTIONS. `solution` may be `board` itself. */
ninefold_status ninefold_solve(const uint8_t board[NINEFOLD_CELLS], uint8_t solution[NINEFOLD_CELLS]);

/* Starts a search for the solutions of `board`, which is copied. This does no work yet. */
ninefold_status ninefold_search_start(ninefold_search *search, const uint8_t board[NINEFOLD_CELLS]);

/* Works for at most `budget` units. Gives OK with the next solution, PAUSED or NO_SOLUTION. */
ninefold_status ninefold_search_run(ninefold_search *search, uint32_t budget, uint8_t solution[NINEFOLD_CELLS]);

/* Starts an endless stream of puzzles. The same arguments give the same puzzles as they do in Rust. */
ninefold_status ninefold_generator_start(ninefold_generator *generator, uint64_t seed,
                                         ninefold_difficulty difficulty, ninefold_symmetry symmetry);

/* Works for at most `budget` units. Gives OK with the next puzzle, or PAUSED. */
ninefold_status ninefold_generator_run(ninefold_generator *generator, uint32_t budget,
                                       uint8_t givens[NINEFOLD_CELLS], uint8_t solution[NINEFOLD_CELLS]);

#ifdef __cplusplus
}
#endif

#endif
