// Only side effects move, and the earlier operands that they could change.
// RUN: %hlslspv -T lib_6_6 -emit-hlsl %s | FileCheck %s

static int counter;
static int other;
static int table[4];
static const int Primes[4] = {2, 3, 5, 7};
RWStructuredBuffer<int> Written;
RWStructuredBuffer<int> Untouched;
StructuredBuffer<int> Given;
Texture2D<int> Maps[4];
int scale;

int next() { return ++counter; }
int nested() { return next(); }
int fill() { return table[0] = 1; }
int store() { return Written[0] = 1; }
int pure(int x) {
  int local = x;
  return ++local;
}
int onlyReads(inout int x) { return x; }

// CHECK-LABEL: int earlierRead() {
// CHECK-NEXT:    int tmp = counter;
// CHECK-NEXT:    return tmp * other + nested();
export int earlierRead() { return counter * other + nested(); }

// CHECK-LABEL: int laterRead() {
// CHECK-NEXT:    int tmp = next();
// CHECK-NEXT:    return tmp * 2 + counter;
export int laterRead() { return next() * 2 + counter; }

// CHECK-LABEL: int3 list() {
// CHECK-NEXT:    int tmp = next();
// CHECK-NEXT:    int tmp_1 = next();
// CHECK-NEXT:    return int3(tmp, tmp_1, next());
export int3 list() { return int3(next(), next(), next()); }

// CHECK-LABEL: int chainMovesWhole(int i) {
// CHECK-NEXT:    int tmp = table[i];
// CHECK-NEXT:    return tmp + fill();
export int chainMovesWhole(int i) { return table[i] + fill(); }

// CHECK-LABEL: void onlyIndicesOfTargetMove(int i) {
// CHECK-NEXT:    int2 cells[4];
// CHECK-NEXT:    int tmp = i;
// CHECK-NEXT:    cells[tmp][i++] = 1;
export void onlyIndicesOfTargetMove(int i) {
  int2 cells[4];
  cells[i][i++] = 1;
}

// CHECK-LABEL: void rightSideFirst() {
// CHECK-NEXT:    int tmp = next();
// CHECK-NEXT:    table[next()] = tmp;
// CHECK-NEXT:    int tmp_1 = next();
// CHECK-NEXT:    counter += tmp_1;
// CHECK-NEXT:    int tmp_2 = counter++;
// CHECK-NEXT:    counter = tmp_2;
export void rightSideFirst() {
  table[next()] = next();
  counter += next();
  counter = counter++;
}

// CHECK-LABEL: int readOnlyDataStays(int i) {
// CHECK-NEXT:    int tmp = i;
// CHECK-NEXT:    int tmp_1 = i;
// CHECK-NEXT:    int tmp_2 = i;
// CHECK-NEXT:    return 3 + scale + Primes[tmp] + Given[tmp_1] + Maps[tmp_2].Load(0) + i++;
export int readOnlyDataStays(int i) {
  return 3 + scale + Primes[i] + Given[i] + Maps[i].Load(0) + i++;
}

// CHECK-LABEL: int buffers(RWStructuredBuffer<int> unknown) {
// CHECK-NEXT:    int tmp = Written[1];
// CHECK-NEXT:    int tmp_1 = unknown[1];
// CHECK-NEXT:    return tmp + Untouched[1] + tmp_1 + store();
int buffers(RWStructuredBuffer<int> unknown) {
  return Written[1] + Untouched[1] + unknown[1] + store();
}
export int passBuffer() { return buffers(Untouched); }

// CHECK-LABEL: int nothingMoves(int i, int4 v) {
// CHECK-NEXT:    counter = next();
// CHECK-NEXT:    table[i++] = next() + other;
// CHECK-NEXT:    v.x = v.y++ + v.z + pure(counter) + pure(counter);
// CHECK-NEXT:    other = i + onlyReads(i);
// CHECK-NEXT:    other = table[next()];
// CHECK-NEXT:    return next(), counter;
export int nothingMoves(int i, int4 v) {
  counter = next();
  table[i++] = next() + other;
  v.x = v.y++ + v.z + pure(counter) + pure(counter);
  other = i + onlyReads(i);
  other = table[next()];
  return next(), counter;
}

// CHECK-LABEL: int commaKeepsItsOrder() {
// CHECK-NEXT:    fill();
// CHECK-NEXT:    int tmp = next();
// CHECK-NEXT:    return tmp + next();
export int commaKeepsItsOrder() { return fill(), next() + next(); }

// CHECK-LABEL: int declarators() {
// CHECK-NEXT:    int a = next();
// CHECK-NEXT:    int tmp = counter;
// CHECK-NEXT:    int b = tmp + next();
export int declarators() {
  int a = next(), b = counter + next();
  return a + b;
}

// CHECK-LABEL: void assignmentAsTarget(int i) {
// CHECK-NEXT:    int tmp = i++;
// CHECK-NEXT:    table[tmp] += 2;
// CHECK-NEXT:    table[tmp] *= 3;
export void assignmentAsTarget(int i) { (table[i++] += 2) *= 3; }
