// Headers are opened only where something must be hoisted out of them.
// RUN: %hlslspv -T lib_6_6 -emit-hlsl %s | FileCheck %s

static int counter;
int next() { return ++counter; }

// CHECK:      int init_first();
// CHECK:      static int first = init_first();
// CHECK-NEXT: static int second = next();
static int first = next() - next();
static int second = next();

// CHECK-LABEL: void untouched(int n) {
// CHECK-NEXT:    for (int i = next(), j = 0; next() < n; i++, j++) {
// CHECK:         while (next() < n) {
// CHECK:         } else if (next() > n) {
export void untouched(int n) {
  for (int i = next(), j = 0; next() < n; i++, j++) {}
  while (next() < n) {}
  if (n == 0) {} else if (next() > n) {}
}

// CHECK-LABEL: void whileLoop() {
// CHECK-NEXT:    [loop] for (;;) {
// CHECK-NEXT:      int tmp = counter;
// CHECK-NEXT:      if (!(tmp < next())) {
// CHECK-NEXT:        break;
// CHECK-NEXT:      }
// CHECK-NEXT:      counter *= 2;
export void whileLoop() {
  [loop] while (counter < next())
    counter *= 2;
}

// CHECK-LABEL: int countedLoop(int n) {
// CHECK-NEXT:    int sum = 0;
// CHECK-NEXT:    [unroll] for (int i = 0; i < 4; ++i) {
// CHECK-NEXT:      bool leave = false;
// CHECK-NEXT:      do {
// CHECK-NEXT:        if (i == 1) {
// CHECK-NEXT:          continue;
// CHECK-NEXT:        }
// CHECK-NEXT:        if (i == n) {
// CHECK-NEXT:          leave = true;
// CHECK-NEXT:          break;
// CHECK-NEXT:        }
// CHECK-NEXT:      } while (false);
// CHECK-NEXT:      if (leave) {
// CHECK-NEXT:        break;
// CHECK-NEXT:      }
// CHECK-NEXT:      int tmp = next();
// CHECK-NEXT:      sum += tmp * next();
export int countedLoop(int n) {
  int sum = 0;
  [unroll] for (int i = 0; i < 4; ++i, sum += next() * next()) {
    if (i == 1)
      continue;
    if (i == n)
      break;
  }
  return sum;
}

// CHECK-LABEL: void loopStart() {
// CHECK-NEXT:    int tmp = next();
// CHECK-NEXT:    int i = tmp + next();
// CHECK-NEXT:    [loop] for (; i < 9; ++i) {
export void loopStart() {
  [loop] for (int i = next() + next(); i < 9; ++i) {}
}

// CHECK-LABEL: int elseIf(bool c) {
// CHECK:         } else {
// CHECK-NEXT:      int tmp = counter;
// CHECK-NEXT:      [branch] if (tmp == next()) {
export int elseIf(bool c) {
  if (c)
    return 1;
  else [branch] if (counter == next())
    return 2;
  return 3;
}

// CHECK-LABEL: int labels() {
// CHECK-NEXT:    int tmp = counter;
// CHECK-NEXT:    switch (tmp + next()) {
// CHECK-NEXT:    case 1:
// CHECK-NEXT:      int tmp_1 = next();
// CHECK-NEXT:      return tmp_1 - next();
export int labels() {
  switch (counter + next()) {
  case 1:
    return next() - next();
  }
  return 0;
}

// CHECK-LABEL: int staticLocal() {
// CHECK-NEXT:    static int once;
// CHECK-NEXT:    static bool pending = true;
// CHECK-NEXT:    if (pending) {
// CHECK-NEXT:      int [[FIRST:.+]] = next();
// CHECK-NEXT:      int value = [[FIRST]] - next();
export int staticLocal() {
  static const int once = next() - next();
  return once;
}

// CHECK-LABEL: int init_first() {
// CHECK-NEXT:    int tmp = next();
// CHECK-NEXT:    int value = tmp - next();
