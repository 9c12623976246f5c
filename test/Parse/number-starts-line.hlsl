// A number that starts a line shows a missing semicolon, however it is written.
// RUN: not hlslspv -T lib_6_3 -fdiagnostics-parseable-fixits %s 2>&1 | FileCheck %s

void f() {
  // CHECK: fix-it:{{.*}}:{[[@LINE+1]]:14-[[@LINE+1]]:14}:";"
  float a = 2
  1.5f;
  // CHECK: fix-it:{{.*}}:{[[@LINE+1]]:14-[[@LINE+1]]:14}:";"
  float b = 2
  1.xx;
}
