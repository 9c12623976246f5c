// `put` appends to Out, and `take` gives 1, 2, 3 and so on.
RWStructuredBuffer<uint> Out;
static uint Count, Ticket;

void put(uint value) { Out[Count++] = value; }
uint take() { return ++Ticket; }
uint digits(uint a, uint b, uint c = 0) { return a * 100 + b * 10 + c; }
