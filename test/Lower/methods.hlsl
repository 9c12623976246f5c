// A method works on its object in place, wherever that is.
// RUN: %execute
// EXEC: buffer Counters = uint 1 10 2 20
// EXEC: expect Counters = uint 1 10 7 20
// EXEC: expect Out = uint 11 3 4 36 27
struct Base {
  uint count;
  void add(uint amount) { count += amount; }
};

struct Counter : Base {
  uint bonus;
  static uint made;
  uint total() { return count + bonus; }
  Counter operator+(Counter other) {
    ++made;
    Counter sum = {count + other.count, bonus + other.bonus};
    return sum;
  }
};
uint Counter::made = 2;

RWStructuredBuffer<Counter> Counters;
RWStructuredBuffer<uint> Out;
groupshared Counter tile;

[numthreads(1, 1, 1)]
void main() {
  Counters[1].add(5);
  Out[0] = Counters[0].total();
  tile = Counters[0];
  tile.add(2);
  Out[1] = tile.count;
  Counter local = Counters[0] + Counters[1];
  Out[3] = (tile + tile).total() + tile.bonus;
  Out[2] = Counter::made;
  Out[4] = local.total() - Out[0];
}
