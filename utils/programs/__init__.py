"""Random HLSL programs that know their own results; see docs/generated-programs.md."""
