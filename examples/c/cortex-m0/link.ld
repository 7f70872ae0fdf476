/* A Cortex-M0 with 64 KiB of flash and 8 KiB of RAM. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 64K
  RAM : ORIGIN = 0x20000000, LENGTH = 8K
}

ENTRY(reset)

SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  /* The stack lies under the statics, so an overflow faults and does not overwrite them. */
  .stack (NOLOAD) : { . += 4K; stack_top = .; } > RAM
  .bss (NOLOAD) : { bss_start = .; *(.bss*) . = ALIGN(4); bss_end = .; } > RAM
  .data : { *(.data*) } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.data) == 0, "start.c does not copy initial values to RAM")
