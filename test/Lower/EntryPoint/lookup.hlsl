// RUN: %hlslspv -T ps_6_0 -E effects::blur %s | FileCheck %s
// RUN: not %hlslspv -T ps_6_0 -E declared %s 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not %hlslspv -T lib_6_3 %s 2>&1 | FileCheck %s --check-prefix=EMPTY
// RUN: %hlslspv -T ps_6_0 -E twice -verify %s

// CHECK: OpEntryPoint Fragment %{{.+}} "blur"
// MISSING: error: entry point 'declared' is not defined; name another with -E
// EMPTY: error: a library needs a function with [shader(...)] or 'export'

namespace effects {
void blur();
void blur() {}
}

void declared();

void twice() {}            // expected-note {{another one is here}}
void twice(float a : A) {} // expected-error {{more than one function could be the entry point 'twice'}}
