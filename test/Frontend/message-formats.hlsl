// RUN: not %hlslspv -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=CLANG
// CLANG:      message-formats.hlsl:101:2: warning: careful [-W#warnings]
// CLANG:      message-formats.hlsl:103:26: error: expected ';'
// CLANG-NEXT: 103 | /* é */ static int a = 1
// CLANG-NEXT:     | {{ *}}^

// RUN: not %hlslspv -fsyntax-only -fdiagnostics-format=msvc %s 2>&1 | FileCheck %s --check-prefix=MSVC
// MSVC: message-formats.hlsl(101,2): warning: careful
// RUN: not %hlslspv -fsyntax-only -fdiagnostics-format=vi -fno-diagnostics-show-option %s 2>&1 | FileCheck %s --check-prefix=VI
// VI: message-formats.hlsl +101:2: warning: careful{{$}}
// RUN: not %hlslspv -fsyntax-only -fdiagnostics-color %s 2>&1 | FileCheck %s --check-prefix=COLOR
// COLOR: [0;1;31merror:
// RUN: not %hlslspv -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 | FileCheck %s --check-prefix=FIX
// FIX: fix-it:"{{.*}}message-formats.hlsl":{21:26-21:26}:";"
// RUN: not %hlslspv -fsyntax-only -ferror-limit=1 %s 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: fatal error: too many errors emitted

#line 101
#warning careful

/* é */ static int a = 1
static int a;
