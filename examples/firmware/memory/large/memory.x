/* A chip with 48 KiB of flash and 8 KiB of RAM. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 48K
  STACK : ORIGIN = 0x20000000, LENGTH = 8K - 1312
  RAM : ORIGIN = 0x20000000 + LENGTH(STACK), LENGTH = 1312
}

/* The stack lies under the statics, so an overflow faults and does not overwrite them. */
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
