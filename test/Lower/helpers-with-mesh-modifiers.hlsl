// A helper that repeats `payload` or `vertices` converts and copies its arguments as any other does.
// RUN: %execute -no-warnings
// EXEC: buffer Out = uint 3 0 0 0 0
// EXEC: expect Out = uint 3 8 3 6 7
RWStructuredBuffer<uint> Out;

struct Task { uint count; };
uint changesItsCopy(in payload Task task) { return task.count += 5; }
uint doubles(in payload float number) { return number * 2; }
void writes(out vertices float number) { number = 7.5; }

[numthreads(1, 1, 1)] void main() {
  Task task = {Out[0]};
  Out[1] = changesItsCopy(task);
  Out[2] = task.count;
  Out[3] = doubles(task.count);
  writes(task.count);
  Out[4] = task.count;
}
