// An `out` argument gets a copy where passing it by reference could be noticed.
// RUN: %hlslspv -T lib_6_6 -emit-hlsl %s | FileCheck %s

static int total;
groupshared uint tile[4];

void swap(inout int a, inout int b) {
  int kept = a;
  a = b;
  b = kept;
}
int addTotal(inout int x) { return x += total; }
void set(inout int x, int value) { x += value; }
void bump(inout uint x) { ++x; }
uint peek(inout uint all[4], uint at) {
  all[at] = 1;
  return tile[0];
}

struct Pair {
  int a, b;
  void mix(out int into) { into = a++ + b; }
};

// CHECK-LABEL: void sameVariable(int i) {
// CHECK-NEXT:    int cells[4] = {1, 2, 3, 4};
// CHECK-NEXT:    int tmp = i;
// CHECK-NEXT:    int tmp_1 = cells[tmp];
// CHECK-NEXT:    int tmp_2 = cells[0];
// CHECK-NEXT:    swap(tmp_1, tmp_2);
// CHECK-NEXT:    cells[tmp] = tmp_1;
// CHECK-NEXT:    cells[0] = tmp_2;
// CHECK-NEXT:  }
export void sameVariable(int i) {
  int cells[4] = {1, 2, 3, 4};
  swap(cells[i], cells[0]);
}

// CHECK-LABEL: int reachedByCallee() {
// CHECK-NEXT:    int tmp = total;
// CHECK-NEXT:    int tmp_1 = addTotal(tmp);
// CHECK-NEXT:    total = tmp;
// CHECK-NEXT:    return tmp_1;
export int reachedByCallee() { return addTotal(total); }

// CHECK-LABEL: void changedByLaterArgument(int x) {
// CHECK-NEXT:    int tmp = x;
// CHECK-NEXT:    set(tmp, x++);
// CHECK-NEXT:    x = tmp;
export void changedByLaterArgument(int x) { set(x, x++); }

// CHECK-LABEL: void reachedThroughThis(Pair p) {
// CHECK-NEXT:    int tmp = p.a;
// CHECK-NEXT:    p.mix(tmp);
// CHECK-NEXT:    p.a = tmp;
export void reachedThroughThis(Pair p) { p.mix(p.a); }

// CHECK-LABEL: void needNoCopy(Pair p, int2 v, uint u) {
// CHECK-NEXT:    int cells[2] = {1, 2};
// CHECK-NEXT:    swap(p.a, p.b);
// CHECK-NEXT:    swap(v.x, v.y);
// CHECK-NEXT:    swap(cells[0], cells[1]);
// CHECK-NEXT:    set(p.a, p.a);
// CHECK-NEXT:    bump(tile[u]);
// CHECK-NEXT:    InterlockedAdd(tile[u], u, u);
export void needNoCopy(Pair p, int2 v, uint u) {
  int cells[2] = {1, 2};
  swap(p.a, p.b);
  swap(v.x, v.y);
  swap(cells[0], cells[1]);
  set(p.a, p.a);
  bump(tile[u]);
  InterlockedAdd(tile[u], u, u);
}

// CHECK-LABEL: void sharedInPart(uint u) {
// CHECK-NEXT:    uint tmp[4] = tile;
// CHECK-NEXT:    uint tmp_1 = u;
// CHECK-NEXT:    peek(tmp, tmp_1);
// CHECK-NEXT:    tile[tmp_1] = tmp[tmp_1];
// CHECK-NEXT:  }
export void sharedInPart(uint u) { peek(tile, u); }
