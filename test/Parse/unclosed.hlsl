// The end of the file closes everything with one error.
// RUN: not %hlslspv -T lib_6_9 -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=error:
// CHECK: error: expected '}'
namespace outer {
void f(int n) {
  if (n) {
