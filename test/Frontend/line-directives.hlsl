// RUN: not %hlslspv -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: not %hlslspv -fsyntax-only -ignore-line-directives %s 2>&1 | FileCheck %s --check-prefix=IGNORED

// CHECK: graph.shader:100:2: error: here
// IGNORED: line-directives.hlsl:[[@LINE+2]]:2: error: here
#line 100 "graph.shader"
#error here
