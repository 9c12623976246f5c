/// The notation of Builtins.def: what it means, and what does not compile.
#include "AST/SignatureParser.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Objects.h"
#include "gtest/gtest.h"

using namespace hlslspv;
using notation::Parsed;

namespace {

template <notation::Literal Text>
concept Compiles = requires {
  typename std::integral_constant<
      uint8_t, notation::Parser(Text.Letters).signature().Count>;
};

TEST(SignatureParser, RefusesMalformedRows) {
  EXPECT_TRUE(Compiles<"void(float3x4 lod, ?out uint status)">);
  EXPECT_TRUE(Compiles<"product">);
  EXPECT_FALSE(Compiles<"">);
  EXPECT_FALSE(Compiles<"prodcut">);
  EXPECT_FALSE(Compiles<"T(T lodd)">);
  EXPECT_FALSE(Compiles<"T(flaot)">);
  EXPECT_FALSE(Compiles<"T(float5)">);
  EXPECT_FALSE(Compiles<"T(void)">);
  EXPECT_FALSE(Compiles<"T(T">);
  EXPECT_FALSE(Compiles<"T(T,)">);
  EXPECT_FALSE(Compiles<"T(T x T y)">);
  EXPECT_FALSE(Compiles<"T(T) T">);
  EXPECT_FALSE(Compiles<"T(T lod, T lod)">);
  EXPECT_FALSE(Compiles<"T(?T, T)">);
  EXPECT_FALSE(Compiles<"T(..., T)">);
  EXPECT_FALSE(Compiles<"T(T, T, T, T, T, T, T, T, T)">);
}

TEST(SignatureParser, FindsRolesAmongTheObjectsParameters) {
  const BuiltinSignature &Sample =
      Parsed<"E(SamplerState sampler, floatC location, ?intO offset, "
             "?out uint status)">;
  const ObjectRow *Flat = findObjectRow("Texture2D", /*InVk=*/false);
  const ObjectRow *Cube = findObjectRow("TextureCubeArray", /*InVk=*/false);
  const ObjectRow *Combined = findObjectRow("SampledTexture2D", /*InVk=*/true);
  EXPECT_EQ(Sample.find(OperandRole::Status, Flat), 3U);
  EXPECT_EQ(Sample.find(OperandRole::Lod, Flat), std::nullopt);
  EXPECT_EQ(Sample.find(OperandRole::Status, Cube), 2U);
  EXPECT_EQ(Sample.find(OperandRole::Offset, Cube), std::nullopt);
  EXPECT_EQ(Sample.find(OperandRole::Location, Combined), 0U);
  EXPECT_EQ(Sample.find(OperandRole::Sampler, Combined), std::nullopt);
  EXPECT_EQ(
      Parsed<"void(size, out uint status)">.find(OperandRole::Status, Cube),
      3U);
}

TEST(BuiltinTable, IndexGivesTheRowsOfANameInOrder) {
  for (const BuiltinRow &Row : builtinRows()) {
    const BuiltinRow *Found = findBuiltin(Row.Name, Row.Owner);
    for (const BuiltinRow &Other : builtinRows()) {
      if (Other.Name != Row.Name || (Other.Owner & Row.Owner) == 0)
        continue;
      ASSERT_EQ(Found, &Other) << Row.Name.str();
      Found = findNextBuiltin(*Found, Row.Owner);
    }
    EXPECT_EQ(Found, nullptr) << Row.Name.str();
  }
  EXPECT_EQ(findBuiltin("Sample", Owners::Free), nullptr);
}

} // namespace
