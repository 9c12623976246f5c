// RUN: %execute -DKIND=float
// RUN: %execute -DKIND=int
// RUN: %execute -DKIND=float -DFOLD
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const matrix<KIND, 2, 3> wide = v(matrix<KIND, 2, 3>(1, 2, 3, 4, 5, 6));
  const matrix<KIND, 3, 2> tall = v(matrix<KIND, 3, 2>(1, -1, 0, 2, 3, 1));
  const vector<KIND, 2> pair = v(vector<KIND, 2>(10, 1));
  const vector<KIND, 3> triple = v(vector<KIND, 3>(100, 10, 1));
  const KIND two = v((KIND)2);

  put(mul(two, two));    // EXEC: 4
  put(mul(two, pair));   // EXEC: 20 2
  put(mul(pair, two));   // EXEC: 20 2
  put(mul(two, wide));   // EXEC: 2 4 6 8 10 12
  put(mul(wide, two));   // EXEC: 2 4 6 8 10 12
  put(mul(pair, pair));  // EXEC: 101
  put(mul(pair, wide));  // EXEC: 14 25 36
  put(mul(wide, triple)); // EXEC: 123 456
  put(mul(wide, tall));  // EXEC: 10 6 22 12
  put(mul(tall, wide));  // EXEC: -3 -3 -3 8 10 12 7 11 15

  const matrix<KIND, 1, 3> row = triple;
  const matrix<KIND, 3, 1> column = triple;
  put(mul(row, column));  // EXEC: 10101
  put(mul(column, matrix<KIND, 1, 2>(pair))); // EXEC: 1000 100 100 10 10 1
  put(mul(row, tall));    // EXEC: 103 -79
  put(mul(wide, column)); // EXEC: 123 456
  put(mul(triple, column)); // EXEC: 10101
  put(mul(row, triple));  // EXEC: 10101

  put(transpose(wide));       // EXEC: 1 4 2 5 3 6
  put(transpose(row)[1][0]);  // EXEC: 10
  put(transpose(tall > 0));   // EXEC: 1 0 1 0 1 1
  put(determinant(mul(wide, tall))); // EXEC: -12
  put(determinant(v(matrix<KIND, 3, 3>(2, 0, 1, 1, 3, 2, 1, 1, 4)))); // EXEC: 18
}
