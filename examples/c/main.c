/* Uses each function of ninefold.h, and checks what it gives. It needs only `puts` of the C library. */
#include <stdbool.h>
#include <stddef.h>

#include "ninefold.h"

int puts(const char *line);

/* The work for one turn of the main loop. docs/firmware.md says what a unit costs. */
#define BUDGET 16

/* Arto Inkala's puzzle of 2012. */
#define PUZZLE "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define SOLUTION "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
/* What `ninefold generate --seed 20270131 --difficulty hard --symmetry half-turn` prints. */
#define DAILY "...5..28.....8.67...13....4.4.6.3...16.....35...7.5.6.6....91...59.4.....18..7..."

static ninefold_search search;
static ninefold_generator generator;
static uint8_t board[NINEFOLD_CELLS], solution[NINEFOLD_CELLS];
static int failures;

#define EXPECT(condition) ((condition) ? 0 : (failures++, puts("FAILED: " #condition)))

static void set_board(const char *line) {
    for (int cell = 0; cell < NINEFOLD_CELLS; cell++) {
        board[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
    }
}

/* Prints `cells`, and tells whether they are `expected`. */
static bool shows(const uint8_t *cells, const char *expected) {
    char line[NINEFOLD_CELLS + 1];
    bool is_same = true;
    for (int cell = 0; cell < NINEFOLD_CELLS; cell++) {
        line[cell] = ".123456789"[cells[cell]];
        is_same &= line[cell] == expected[cell];
    }
    line[NINEFOLD_CELLS] = '\0';
    puts(line);
    return is_same;
}

static void solve_at_once(void) {
    set_board(PUZZLE);
    EXPECT(ninefold_validate(board) == NINEFOLD_OK);
    EXPECT(ninefold_solve(board, board) == NINEFOLD_OK);
    EXPECT(shows(board, SOLUTION));

    set_board(PUZZLE);
    board[1] = 8;
    EXPECT(ninefold_validate(board) == NINEFOLD_CLASH);
    EXPECT(ninefold_solve(board, solution) == NINEFOLD_CLASH);
    board[1] = 2;
    EXPECT(ninefold_solve(board, solution) == NINEFOLD_NO_SOLUTION);
    board[0] = board[1] = 0;
    EXPECT(ninefold_solve(board, solution) == NINEFOLD_SEVERAL_SOLUTIONS);
}

static void solve_in_slices(void) {
    ninefold_status status;
    int turns = 0;
    set_board(PUZZLE);
    EXPECT(ninefold_search_start(&search, board) == NINEFOLD_OK);
    while ((status = ninefold_search_run(&search, BUDGET, solution)) == NINEFOLD_PAUSED) {
        turns++; /* Real firmware would feed its watchdog and poll its keys here. */
    }
    EXPECT(status == NINEFOLD_OK && turns > 0 && shows(solution, SOLUTION));
    EXPECT(ninefold_search_run(&search, UINT32_MAX, solution) == NINEFOLD_NO_SOLUTION);
}

static void make_a_puzzle(void) {
    ninefold_status status;
    EXPECT(ninefold_generator_start(&generator, 20270131, NINEFOLD_HARD, NINEFOLD_HALF_TURN) == NINEFOLD_OK);
    do {
        status = ninefold_generator_run(&generator, BUDGET, board, solution);
    } while (status == NINEFOLD_PAUSED);
    EXPECT(status == NINEFOLD_OK && shows(board, DAILY));
    EXPECT(ninefold_solve(board, board) == NINEFOLD_OK);
    for (int cell = 0; cell < NINEFOLD_CELLS; cell++) {
        EXPECT(board[cell] == solution[cell]);
    }
}

static void make_mistakes(void) {
    EXPECT(ninefold_search_run(&search, BUDGET, solution) == NINEFOLD_NOT_STARTED);
    EXPECT(ninefold_generator_run(&generator, BUDGET, board, solution) == NINEFOLD_NOT_STARTED);
    EXPECT(ninefold_search_start(&search, board) == NINEFOLD_OK);
    EXPECT(ninefold_generator_start(&generator, 1, NINEFOLD_ANY, NINEFOLD_DIAGONAL) == NINEFOLD_OK);

    EXPECT(ninefold_validate(NULL) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_solve(NULL, solution) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_solve(board, NULL) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_search_start(NULL, board) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_search_start(&search, NULL) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_search_run(NULL, BUDGET, solution) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_search_run(&search, BUDGET, NULL) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_generator_start(NULL, 1, NINEFOLD_ANY, NINEFOLD_MIRROR) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_generator_run(NULL, BUDGET, board, solution) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_generator_run(&generator, BUDGET, NULL, solution) == NINEFOLD_NULL_POINTER);
    EXPECT(ninefold_generator_run(&generator, BUDGET, board, NULL) == NINEFOLD_NULL_POINTER);

    EXPECT(ninefold_search_run(&search, 0, solution) == NINEFOLD_BAD_VALUE);
    EXPECT(ninefold_generator_run(&generator, 0, board, solution) == NINEFOLD_BAD_VALUE);
    EXPECT(ninefold_generator_start(&generator, 1, -1, NINEFOLD_MIRROR) == NINEFOLD_BAD_VALUE);
    EXPECT(ninefold_generator_start(&generator, 1, NINEFOLD_EXTREME + 1, 0) == NINEFOLD_BAD_VALUE);
    EXPECT(ninefold_generator_start(&generator, 1, 0, NINEFOLD_DIAGONAL + 1) == NINEFOLD_BAD_VALUE);
    board[80] = '5';
    EXPECT(ninefold_validate(board) == NINEFOLD_BAD_VALUE);
    EXPECT(ninefold_solve(board, solution) == NINEFOLD_BAD_VALUE);
    EXPECT(ninefold_search_start(&search, board) == NINEFOLD_BAD_VALUE);
}

int main(void) {
    make_mistakes();
    solve_at_once();
    solve_in_slices();
    make_a_puzzle();
    puts(failures == 0 ? "passed" : "failed");
    return failures != 0;
}
