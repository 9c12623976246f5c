// Each invocation writes its number and reads it back. Only one can find its own,
// unless the store is forwarded to the load.
// RUN: %execute
// RUN: %execute -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model
// RUN: %hlslspv -T cs_6_0 -E accesses %s | FileCheck %s
// RUN: %hlslspv -T cs_6_0 -E resources %s | FileCheck %s --check-prefix=RESOURCES
// RUN: %hlslspv -T cs_6_0 -E resources -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model %s \
// RUN:   | FileCheck %s --check-prefix=MODEL
// RUN: %hlslspv -T cs_6_0 -E local %s | FileCheck %s --check-prefix=LOCAL
// EXEC: expect Out = uint 1*10
RWStructuredBuffer<uint> Out;

typedef volatile uint Flag;
struct Lock {
  uint owner;
  bool take(uint id) {
    owner = id;
    return owner == id;
  }
};
struct Mixed {
  float other;
  Flag flag;
};
template <typename T> struct Box { T content; };

volatile groupshared uint Plain, Passed, Updated[2];
groupshared Flag Named, Array[2];
groupshared volatile Lock Locks[2];
groupshared Mixed Member;
groupshared Box<volatile uint> Boxed;
groupshared uint Ordinary;

bool take(groupshared uint owner, uint id) {
  owner = id;
  return owner == id;
}
bool takeVolatile(groupshared Flag owner, uint id) {
  owner = id;
  return owner == id;
}

bool update(inout uint owner, uint id) {
  owner = id;
  return owner == id;
}

#define RACE(N, Place) Place = id; InterlockedAdd(Out[N], Place == id)

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  RACE(0, Plain);
  RACE(1, Named);
  RACE(2, Array[1]);
  RACE(3, Member.flag);
  RACE(4, Boxed.content);
  InterlockedAdd(Out[5], Locks[0].take(id) && Locks[1].take(id));
  InterlockedAdd(Out[6], take(Passed, id));
  InterlockedAdd(Out[7], takeVolatile(Ordinary, id));
  InterlockedAdd(Out[8], update(Updated[0], id));
  InterlockedAdd(Out[9], update(Updated[1], id));
}

// CHECK-NOT:     OpDecorate {{.*}} Volatile
// CHECK:         OpStore %Plain %uint_1 Volatile
// CHECK-COUNT-3: OpLoad %uint %Plain Volatile
// CHECK:         OpStore %Ordinary {{%[0-9]+$}}
// CHECK-NOT:     OpLoad
[numthreads(1, 1, 1)]
void accesses() {
  Plain = 1;
  uint unused = Plain;
  Ordinary = Plain + Plain;
  Out[0] = Ordinary;
}

// RESOURCES-DAG: OpDecorate %Whole Volatile
// RESOURCES-DAG: OpDecorate %Whole Coherent
// RESOURCES-DAG: OpDecorate %Members Volatile
// RESOURCES-DAG: OpDecorate %Image Volatile
// RESOURCES-COUNT-4: OpLoad %uint
// MODEL-COUNT-4: OpLoad %uint {{.*}} Volatile|MakePointerVisible
volatile RWByteAddressBuffer Whole;
RWStructuredBuffer<Mixed> Members;
volatile RWTexture1D<uint> Image;

[numthreads(1, 1, 1)]
void resources() {
  Image[0] = Whole.Load(0) + Whole.Load(0) + Members[0].flag + Members[0].flag;
}

// LOCAL: OpDecorate [[SUM:%.+]] NoContraction
// LOCAL: [[SUM]] = OpFAdd
[numthreads(1, 1, 1)]
void local() {
  volatile float rounded = asfloat(Out[0]) + 12582912;
  Out[0] = rounded - 12582912;
}
