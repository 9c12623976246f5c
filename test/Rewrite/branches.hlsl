// A conditional operand with a side effect becomes an `if`, since HLSL 2021.
// RUN: %hlslspv -T lib_6_6 -emit-hlsl %s | FileCheck %s
// RUN: %hlslspv -T lib_6_6 -HV 2018 -emit-hlsl %s | FileCheck %s --check-prefix=OLD

static int counter;
int next() { return ++counter; }
int twice(int x) { return 2 * x; }

// CHECK-LABEL: bool both(bool c) {
// CHECK-NEXT:    bool tmp = c;
// CHECK-NEXT:    if (tmp) {
// CHECK-NEXT:      tmp = next() > 1;
// CHECK-NEXT:    }
// CHECK-NEXT:    return tmp;
// OLD-LABEL:   bool both(bool c) {
// OLD-NEXT:      return c && next() > 1;
export bool both(bool c) { return c && next() > 1; }

// CHECK-LABEL: bool either() {
// CHECK-NEXT:    bool tmp = counter > 0;
// CHECK-NEXT:    if (!tmp) {
// CHECK-NEXT:      int tmp_1 = next();
// CHECK-NEXT:      tmp = tmp_1 > next();
// CHECK-NEXT:    }
// OLD-LABEL:   bool either() {
// OLD-NEXT:      int tmp = counter;
// OLD-NEXT:      int tmp_1 = next();
// OLD-NEXT:      return tmp > 0 || tmp_1 > next();
export bool either() { return counter > 0 || next() > next(); }

// CHECK-LABEL: int choice(bool c) {
// CHECK-NEXT:    int tmp = counter;
// CHECK-NEXT:    int tmp_1;
// CHECK-NEXT:    if (c) {
// CHECK-NEXT:      tmp_1 = next();
// CHECK-NEXT:    } else {
// CHECK-NEXT:      tmp_1 = 7;
// CHECK-NEXT:    }
// CHECK-NEXT:    return tmp + tmp_1;
export int choice(bool c) { return counter + (c ? next() : 7); }

// CHECK-LABEL: void unusedValue(bool c) {
// CHECK-NEXT:    if (c) {
// CHECK-NEXT:      ++counter;
// CHECK-NEXT:    } else {
// CHECK-NEXT:      --counter;
// CHECK-NEXT:    }
// CHECK-NEXT:  }
export void unusedValue(bool c) { c ? ++counter : --counter; }

// CHECK-LABEL: int pureOperandsStay(bool c) {
// CHECK-NEXT:    return next() > 0 && (c || twice(counter) > 1) ? counter : twice(3);
export int pureOperandsStay(bool c) {
  return next() > 0 && (c || twice(counter) > 1) ? counter : twice(3);
}
