// Among a cbuffer's own variables, D3D starts a register where the precision changes.
// RUN: %execute -fvk-use-dx-layout
// RUN: %execute -fvk-use-dx-layout -fvk-portable-layout
// RUN: %hlslspv -T cs_6_0 -fvk-use-dx-layout %s -Fo %t.spv -Fre %t.json -Fhost %t.h -verify
// RUN: FileCheck %s --check-prefix=JSON < %t.json
// RUN: FileCheck %s --check-prefix=HOST < %t.h
// RUN: %cxx -x c++ -std=c++17 -fsyntax-only -include %t.h /dev/null
// RUN: %hlslspv -T cs_6_0 %s -Fo %t.spv -Werror=dxc-difference
// RUN: %hlslspv -T cs_6_2 -fvk-use-dx-layout -enable-16bit-types %s -Fo %t.spv -Werror=dxc-difference

// JSON: "name": "narrow"
// JSON: "offset": 16
// HOST: narrow) == 16
// EXEC: buffer Mixed = uint 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27
// EXEC: buffer Whole = uint 0 1 2 3
// EXEC: buffer Out = uint 0 0 0 0 0 0 0 0 0
// EXEC: expect Out = uint 0 4 6 8 13 17 20 24 1
struct Inner {
  uint full;
  min16uint small;
};
cbuffer Mixed {
  uint before;
  min16uint narrow; // expected-warning {{'narrow' is at offset 16, as on Direct3D; dxc -spirv puts it at 4}}
  min16int2 alike;
  uint after;
  // Neither a struct's members nor an array's elements count as a change.
  Inner inner;
  min16uint list[1];
  uint behindList;
  min16uint again;
  bool flag;
};
ConstantBuffer<Inner> Whole;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)] void main() {
  uint read[9] = {before, narrow, alike.y, after, inner.small, behindList, again, flag * 24, Whole.small};
  for (uint i = 0; i < 9; ++i)
    Out[i] = read[i];
}
