"""Scripts that the build and utils/check run."""
