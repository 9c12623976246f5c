# The layers, from the bottom. A library may use only those that it links, directly
# or through them.
hlslspv_add_library(Support)
hlslspv_add_library(Basic CLANG_BASIC LINK hlslspvSupport)

hlslspv_add_library(IR LINK hlslspvBasic)
hlslspv_add_library(Layout LINK hlslspvIR)
hlslspv_add_library(Transforms LINK hlslspvLayout)
hlslspv_add_library(Writer LINK hlslspvIR ${HLSLSPV_SPIRV_TOOLS})
hlslspv_add_library(Reflect LINK hlslspvTransforms)

hlslspv_add_library(AST CLANG LINK hlslspvBasic)
hlslspv_add_library(Analysis CLANG LINK hlslspvAST)
hlslspv_add_library(Sema CLANG LINK hlslspvAnalysis)
hlslspv_add_library(Parse CLANG LINK hlslspvSema)
hlslspv_add_library(Rewrite CLANG LINK hlslspvAnalysis)
hlslspv_add_library(Lower CLANG LINK hlslspvAST hlslspvLayout)
hlslspv_add_library(Frontend CLANG LINK
  hlslspvParse hlslspvRewrite hlslspvLower hlslspvTransforms hlslspvWriter hlslspvReflect)
hlslspv_add_library(Batch CLANG LINK hlslspvFrontend)
hlslspv_add_library(Server CLANG LINK hlslspvFrontend)

hlslspv_add_library(API LINK hlslspvFrontend)
hlslspv_add_library(Tooling CLANG LINK hlslspvFrontend)

include("${PROJECT_SOURCE_DIR}/lib/Support/Support.cmake")
include("${PROJECT_SOURCE_DIR}/lib/IR/Grammar.cmake")
include("${PROJECT_SOURCE_DIR}/lib/Frontend/Frontend.cmake")
include("${PROJECT_SOURCE_DIR}/lib/Writer/Writer.cmake")
