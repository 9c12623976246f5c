// RUN: %verify %s
Texture2D a : register(t0, space1);
Texture2D b : register(ps_5_0, T1) : register(vs, t2);
Texture2D c : register(space2);
Texture2D same : register(vs, t4) : register(lib_6_3, t4);
Texture2D later : register(vs, t5) : register(lib_6_3, t6); // expected-warning {{this register for 'lib_6_3' is ignored; the first one counts in every stage}}
Texture2D d : register(x0); // expected-error {{invalid register 'x0'; expected b, c, i, s, t or u and a number}}
Texture2D e : register(t0, set1); // expected-error {{invalid register space 'set1'; expected 'space' and a number}}

cbuffer Constants {
  float f : packoffset(c1.y);
  float g : packoffset(b1); // expected-error {{invalid packoffset 'b1'; expected a register like c2 or c2.y}}
  float h : packoffset(c2.q); // expected-error {{invalid packoffset 'q'}}
}

static const uint Width = 4;
struct Bits {
  uint named : Width; // expected-warning {{'Width' is read as a semantic; write (Width) for a bit-field's width}}
  uint sized : (Width);
};

struct [raypayload] Payload {
  float4 color : read(caller) : write(closesthit, miss);
};

#pragma pack_matrix(diagonal) // expected-warning {{expected (row_major) or (column_major); the pragma is ignored}}
