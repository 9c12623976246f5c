float falloff(float distance) {
  float squared = distance * distance;
  return 1 / squared;
}
