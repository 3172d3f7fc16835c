"""schemathesis over every route of the OpenAPI schema."""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from app.main import create_app
from app.platform.settings import Settings
from tests.harness.client import Player
from tests.harness.effort import effort
from tests.harness.waiting import PATIENCE

pytest_plugins = ["schemathesis.pytest.plugin"]

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]

schema = schemathesis.openapi.from_dict(create_app(Settings()).openapi())


@pytest.fixture
def caller(postgres_server):
    """On Postgres, the stricter of the two about what it is sent."""
    return Player(postgres_server)


@schema.parametrize()
@settings(max_examples=effort(3, slow=200), suppress_health_check=list(HealthCheck))
def test_every_answer_is_one_that_the_schema_promises(case, caller):
    url = caller.server.url
    case.call_and_validate(base_url=url, headers=caller.headers, checks=CHECKS, timeout=PATIENCE)
