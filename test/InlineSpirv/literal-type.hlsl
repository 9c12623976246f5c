// RUN: %verify %s

// expected-error@+1 {{must be a 'vk::integral_constant', not 'float'}}
typedef vk::SpirvOpaqueType<21, vk::Literal<float> > Wrong;
