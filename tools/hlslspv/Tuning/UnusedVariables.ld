/* Drops the variables of the archives that UnusedVariables.cmake makes, so that a use of one is
   the error "relocation refers to a discarded section". Take its archive off the list then. */
SECTIONS {
  /DISCARD/ : {
    *-without-variables.a:*(.bss .bss.* .data .data._Z* .data.rel .data.rel._Z* .data.rel.local*)
  }
} INSERT AFTER .text;
