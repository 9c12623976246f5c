// RUN: %hlslspv -T vs_6_0 -E mixed %s | FileCheck %s --check-prefix=MIXED
// RUN: %hlslspv -T vs_6_0 -E plain -fvk-stage-io-order=alpha -fspv-reflect %s | FileCheck %s --check-prefix=ALPHA
// RUN: %hlslspv -T vs_6_0 -E plain -pack-optimized %s | FileCheck %s --check-prefix=PACKED
// RUN: %hlslspv -T vs_6_0 -E plain -fspv-entrypoint-name=other %s | FileCheck %s --check-prefix=RENAMED

// Members without a location take the first gap that they fit in.
// MIXED-DAG: OpDecorate %out_var_FIXED Location 1
// MIXED-DAG: OpDecorate %out_var_WIDE Location 2
// MIXED-DAG: OpDecorate %out_var_SMALL Location 0
// MIXED-DAG: OpDecorate %out_var_NEXT Location 4
void mixed(out double4 wide : WIDE, out float small : SMALL,
           [[vk::location(1)]] out float fixed : FIXED, out float next : NEXT) {
  wide = small = fixed = next = 0;
}

// ALPHA-DAG: OpDecorate %out_var_A Location 0
// ALPHA-DAG: OpDecorate %out_var_B Location 1
// ALPHA-DAG: OpDecorate %out_var_C Location 2
// ALPHA-DAG: OpDecorateString %out_var_C UserSemantic "C"
// PACKED-DAG: OpDecorate %out_var_C Location 0
// PACKED-DAG: OpDecorate %out_var_A Location 1
// PACKED-DAG: OpDecorate %out_var_B Location 0
// PACKED-DAG: OpDecorate %out_var_B Component 3
// RENAMED: OpEntryPoint Vertex %plain "other"
void plain(out float3 c : C, out float2 a : A, out float b : B) {
  c = 1;
  a = 2;
  b = 3;
}
