// REQUIRES: plugin
// DEFINE: %{clang} = clang -fplugin=%plugin --target=spirv-unknown-vulkan-compute

// RUN: %{clang} -fsyntax-only %s -Xclang -verify=vector,effect
// RUN: %{clang} -fsyntax-only %s -Xclang -verify=effect -Wno-conversion
// RUN: %{clang} -fsyntax-only %s -Xclang -verify=vector -fplugin-arg-hlslspv--Wno-effects-syntax
float2 cut(float3 v) { return v; } // vector-warning {{drops}}
technique T {} // effect-warning {{ignored}}
[numthreads(1, 1, 1)] void main() {}

// RUN: rm -f %t.spv
// RUN: not %{clang} -Werror -c %s -o %t.spv 2> %t.log
// CHECK: messages.hlsl:7:{{.*}} error: {{.*}}drops
// CHECK: 2 errors generated
// RUN: not %{clang} -w -c %s -o %t.spv -fplugin-arg-hlslspv--fvk-invert-z 2>> %t.log
// CHECK: error: unknown flag '-fvk-invert-z'; did you mean '-fvk-invert-y'?
// RUN: not %{clang} -w -c %s -o %t.spv -fplugin-arg-hlslspv--fixit 2>> %t.log
// CHECK: error: the plugin does not take -fixit, -verify, -Fe or -fdiagnostics-format, since Clang prints its messages
// RUN: not %{clang} -w -c %s -o %t.spv -fplugin-arg-hlslspv---help 2>> %t.log
// CHECK: error: --help, --version and --batch work only with the hlslspv command
// RUN: not %{clang} -w -c %s -o %t.spv -U NAME -include a.h -emit-llvm 2>> %t.log
// CHECK: error: '-U' is not supported
// CHECK: error: '-include' is not supported
// CHECK: error: '-emit-llvm' is not supported
// RUN: not %{clang} -w -c %s -o %t.absent/a.spv 2>> %t.log
// CHECK: error: cannot write
// RUN: not clang -fplugin=%plugin -x c -fsyntax-only %s 2>> %t.log
// CHECK: error: the hlslspv plugin compiles only HLSL, and '{{.*}}' is another language
// RUN: FileCheck %s < %t.log
// RUN: not test -e %t.spv
