// Arithmetic and conversions whose instruction is chosen by a component type,
// so that they also work on types that only SPIR-V knows.
#pragma once

namespace vk {
namespace detail {

template <uint Opcode, typename Result, typename A>
[[vk::ext_instruction(Opcode)]] Result Unary(A First);

template <uint Opcode, typename Result, typename A, typename B>
[[vk::ext_instruction(Opcode)]] Result Binary(A First, B Second);

template <typename T> struct Number {
  static const bool IsFloat = (T)0.5f != (T)0;
  static const bool IsSigned = !IsFloat && (T)-1 < (T)0;
};

// SPIR-V has no one instruction that zero-extends into a signed type.
template <typename From, typename To> struct NeedsTwoSteps {
  static const bool value = !Number<From>::IsFloat && !Number<From>::IsSigned &&
                            Number<To>::IsSigned && sizeof(From) < sizeof(To);
};

template <typename From, typename To, bool InTwoSteps> struct Conversion {
  static const bool Resizes = sizeof(From) != sizeof(To);
  static const uint FromFloat =
      Number<To>::IsFloat    ? (Resizes ? /* OpFConvert */ 115 : /* OpCopyObject */ 83)
      : Number<To>::IsSigned ? /* OpConvertFToS */ 110
                             : /* OpConvertFToU */ 109;
  static const uint FromInteger =
      Number<To>::IsFloat
          ? (Number<From>::IsSigned ? /* OpConvertSToF */ 111 : /* OpConvertUToF */ 112)
      : Resizes ? (Number<From>::IsSigned || Number<To>::IsSigned ? /* OpSConvert */ 114
                                                                  : /* OpUConvert */ 113)
      : Number<From>::IsSigned != Number<To>::IsSigned ? /* OpBitcast */ 124
                                                       : /* OpCopyObject */ 83;

  template <typename Result, typename Source> static Result Convert(Source Value) {
    return Unary<(Number<From>::IsFloat ? FromFloat : FromInteger), Result>(Value);
  }
};

template <typename From, typename To> struct Conversion<From, To, true> {
  template <typename Result, typename Source> static Result Convert(Source Value) {
    return (Result)Value;
  }
};

} // namespace detail

namespace util {

template <typename Component> struct ArithmeticSelector {
  // Each float instruction comes right after its signed counterpart.
  static const uint Float = detail::Number<Component>::IsFloat ? 1 : 0;
  static const uint Signed = detail::Number<Component>::IsSigned ? 1 : 0;

  template <typename T> static T Negate(T A) {
    return detail::Unary</* OpSNegate */ 126 + Float, T>(A);
  }
  template <typename T> static T Add(T A, T B) {
    return detail::Binary</* OpIAdd */ 128 + Float, T>(A, B);
  }
  template <typename T> static T Sub(T A, T B) {
    return detail::Binary</* OpISub */ 130 + Float, T>(A, B);
  }
  template <typename T> static T Mul(T A, T B) {
    return detail::Binary</* OpIMul */ 132 + Float, T>(A, B);
  }
  template <typename T> static T Div(T A, T B) {
    return detail::Binary</* OpUDiv */ 134 + Signed + 2 * Float, T>(A, B);
  }
};

template <typename From, typename To> struct ConversionSelector {
  template <typename Result, typename Source> static Result Convert(Source Value) {
    using Chosen = detail::Conversion<From, To, detail::NeedsTwoSteps<From, To>::value>;
    return Chosen::template Convert<Result>(Value);
  }
};

} // namespace util
} // namespace vk
