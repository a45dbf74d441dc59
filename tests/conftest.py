import contextlib
import resource

import hypothesis
import pytest
from service import PATIENT, running

hypothesis.configuration.set_hypothesis_home_dir("build/hypothesis")
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


_, MOST_DESCRIPTORS = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(MOST_DESCRIPTORS, 8192), MOST_DESCRIPTORS))


@pytest.fixture(scope="session")
def service():
    """One service for all tests that leave it unchanged. No busy machine reaches its limits."""
    with running("--quiet", *PATIENT) as shared:
        yield shared


@pytest.fixture
def start():
    """Starts services with flags of the test's choice."""
    with contextlib.ExitStack() as services:
        yield lambda *flags, **options: services.enter_context(running(*flags, **options))
