// For a group of four threads, which are one wave and one quad on any device.
RWStructuredBuffer<float> Out;
static uint Lane;
static uint Written = 0;

// Appends the argument of each of the four threads to Out.
void put(float x) { Out[4 * Written++ + Lane] = x; }
