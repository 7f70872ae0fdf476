/* A chip with 16 KiB of flash and 4 KiB of RAM. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 16K
  STACK : ORIGIN = 0x20000000, LENGTH = 4K - 1056
  RAM : ORIGIN = 0x20000000 + LENGTH(STACK), LENGTH = 1056
}

/* The stack lies under the statics, so an overflow faults and does not overwrite them. */
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
