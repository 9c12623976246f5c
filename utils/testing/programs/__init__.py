"""Random HLSL programs that know their own results; see docs/dev/generated-programs.md."""
