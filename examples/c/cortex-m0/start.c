/* Stands in for the start-up code and the C library of a Cortex-M0 project.
 *
 * It prints and exits through semihosting, which faults on a real chip with no debugger attached.
 */
#include <stdint.h>

int main(void);

/* These come from link.ld. */
extern uint32_t stack_top[], bss_start[], bss_end[];

enum { WRITE_STRING = 0x04, EXIT = 0x18 };
enum { FINISHED = 0x20026, FAILED = 0x20023 };

static void ask_host(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

int puts(const char *line) {
    ask_host(WRITE_STRING, (uintptr_t)line);
    ask_host(WRITE_STRING, (uintptr_t)"\n");
    return 0;
}

void reset(void) {
    for (uint32_t *word = bss_start; word != bss_end; word++) {
        *word = 0;
    }
    ask_host(EXIT, main() == 0 ? FINISHED : FAILED);
}

static void fault(void) {
    ask_host(EXIT, FAILED);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*non_maskable_interrupt)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};
