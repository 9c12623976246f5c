// "conversion" is a group that Clang has, and "effects-syntax" one that it lacks.

// RUN: %hlslspv -fsyntax-only %s -verify=vector,effect
// RUN: %hlslspv -fsyntax-only %s -verify=effect -Wno-conversion
// RUN: %hlslspv -fsyntax-only %s -verify=vector -Wno-effects-syntax
// RUN: %hlslspv -fsyntax-only %s -verify=vector,effect -Wno-conversion -Wno-effects-syntax -Wconversion -Weffects-syntax
// RUN: %hlslspv -fsyntax-only %s -verify=vector-fails,effect -Werror=conversion
// RUN: %hlslspv -fsyntax-only %s -verify=vector,effect-fails -Werror=effects-syntax
// RUN: %hlslspv -fsyntax-only %s -verify=vector-fails,effect-fails -WX
// RUN: %hlslspv -fsyntax-only %s -verify=vector,effect -WX -Wno-error=conversion -Wno-error=effects-syntax
// RUN: %hlslspv -fsyntax-only %s -verify=quiet -WX -no-warnings
// quiet-no-diagnostics

// RUN: %hlslspv -fsyntax-only %s -Weffect-syntax 2>&1 | FileCheck %s
// CHECK: warning: unknown warning group 'effect-syntax'; did you mean 'effects-syntax'?
// CHECK-DAG: [-Wconversion]
// CHECK-DAG: [-Weffects-syntax]

float2 cut(float3 v) { return v; } // vector-warning {{drops}} vector-fails-error {{drops}}
technique T {} // effect-warning {{ignored}} effect-fails-error {{ignored}}
