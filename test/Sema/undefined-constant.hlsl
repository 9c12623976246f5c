// A constant member may be defined after its uses, so only lowering can miss it.
// RUN: %hlslspv -T ps_6_0 -verify %s -Fo %t.spv

struct Table {
  static const float weights[2]; // expected-error {{constant 'weights' is used, but is never given a value}}
  static const float unused[2];
  static const float later[2];
};

float main(uint i : I) : SV_Target { return Table::weights[i] + Table::later[i]; }

const float Table::later[2] = {1, 2};
