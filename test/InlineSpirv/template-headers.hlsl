// RUN: %execute
// EXEC: expect Out = uint 1 0  1 0  1 0 0 1  1 0 0 0  1 0  1 2  7 8  5 6 7
#include <type_traits>
#include <vector_utils>
using namespace hlsl;
RWStructuredBuffer<uint> Out;
static uint Next = 0;

void put(uint value) { Out[Next++] = value; }

template <typename T> typename enable_if<is_signed<T>::value, uint>::type kind(T) { return 1; }
template <typename T> typename enable_if<!is_signed<T>::value, uint>::type kind(T) { return 2; }

[numthreads(1, 1, 1)] void main() {
  put(is_same<float3, vector<float, 3> >::value);
  put(is_same<int, uint>::value);
  put(is_vector<int2>::value);
  put(is_vector<int>::value);
  put(is_signed<int>::value);
  put(is_signed<uint>::value);
  put(is_signed<uint64_t>::value);
  put(is_signed<float>::value);
  put(is_arithmetic<double>::value);
  put(is_arithmetic<bool>::value);
  put(is_arithmetic<float2>::value);
  put(is_arithmetic<SamplerState>::value);
  put(is_arithmetic_vector<uint4>::value);
  put(is_arithmetic_vector<bool4>::value);
  put(kind(1.0f));
  put(kind(1u));

  uint2 end = slice<2, 2>(uint4(5, 6, 7, 8));
  uint3 start = slice<3>(uint4(5, 6, 7, 8));
  put(end.x), put(end.y), put(start.x), put(start.y), put(start.z);
}
