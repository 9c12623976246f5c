# A shared optimizer is loaded only for -Oconfig, and a static one is linked.
if(HLSLSPV_STATIC_SPIRV_OPT)
  target_link_libraries(hlslspvWriter PRIVATE SPIRV-Tools-opt)
endif()
set_property(SOURCE Writer/SpirvOpt.cpp
  PROPERTY COMPILE_DEFINITIONS HLSLSPV_STATIC_SPIRV_OPT=$<BOOL:${HLSLSPV_STATIC_SPIRV_OPT}>)
