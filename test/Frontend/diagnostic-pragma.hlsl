// RUN: %verify %s

#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wconversion"
#pragma dxc diagnostic error "-Weffects-syntax"
float2 quiet(float3 v) { return v; }
technique A {} // expected-error {{ignored}}
#pragma dxc diagnostic pop

float2 loud(float3 v) { return v; } // expected-warning {{drops}}
technique B {} // expected-warning {{ignored}}

#pragma clang diagnostic push
#pragma clang diagnostic error "-Wconversion"
float2 fails(float3 v) { return v; } // expected-error {{drops}}
#pragma clang diagnostic pop
float2 again(float3 v) { return v; } // expected-warning {{drops}}

#pragma dxc diagnostic pop // expected-warning {{this pop has no push}}
#pragma dxc diagnostic hidden "-Wconversion" // expected-warning {{expected push, pop, ignored}}
#pragma dxc diagnostic ignored conversion // expected-warning {{expected a warning's flag in quotes}}
#pragma dxc diagnostic ignored "-Wconvertion" // expected-warning {{did you mean 'conversion'?}}

// The pragmas of other compilers are skipped.
#pragma warning(disable : 3557)
#pragma exclude_renderers gles
#pragma clang __debug crash
