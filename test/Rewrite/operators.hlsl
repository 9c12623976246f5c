// An overloaded operator's left operand is a value, unless the operator writes it.
// RUN: %execute
// EXEC: buffer In = uint 0..3
// EXEC: expect Out = uint 11 11 11 12 12 12 1
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;

struct Count {
  uint value;
  uint operator+(uint more) { return value + more; }
  uint operator<<(uint more) { return value += more; }
  uint operator-(uint);
  uint plus(uint more) { return value + more; }
};
struct Derived : Count {};

static Count count;

uint Count::operator-(uint less) {
  count.value -= less;
  return value;
}

uint bump(inout Count target) {
  target.value++;
  return 10;
}

[numthreads(1, 1, 1)]
void main() {
  count.value = In[1];
  Out[0] = count + bump(count);

  Derived list[2] = (Derived[2])In[1];
  uint i = In[0];
  Out[1] = list[i++] + (list[0].value++, 9 + i);
  Out[2] = list[i] + (list[1].value += 9);

  count.value = In[1];
  Out[3] = count << bump(count);
  Out[4] = count.value;

  count.value = In[1];
  Out[5] = count.plus(bump(count));

  count.value = In[1];
  Out[6] = count - 1;
}
