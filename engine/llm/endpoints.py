"""Resolves the LLM settings and vendors' environment variables to API keys and their endpoints."""

import json
import re
from dataclasses import dataclass, field, replace

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.errors import ScanError, SettingError
from skillscan_tui.engine.llm import clouds
from skillscan_tui.engine.llm.addresses import normalize_url, ollama_url
from skillscan_tui.engine.llm.providers import Provider, Providers, first_env_name, first_env_value
from skillscan_tui.engine.programs import find_program

_ENTRY_FORMAT = "key|base_url|model|account"


@dataclass(frozen=True)
class Endpoint:
    """One entry of the key pool: an API key, with its provider, address and model."""

    provider: Provider
    # The base URL, or the path of the provider's program.
    address: str
    # Empty for a program's default model.
    model: str
    secret: str = field(default="", repr=False)
    # Keys of one account share a rate limit, so they share a cooldown.
    account: str = ""
    # For a cloud. With no secret, it signs in with the user's cloud credentials.
    region: str = ""
    project: str = ""
    # Extra request headers, which may hold secrets.
    headers: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    @property
    def sdk_key(self) -> str:
        """The key, or a placeholder for a server that needs none. An SDK refuses an empty key."""
        return self.secret or "none"

    @property
    def label(self) -> str:
        """A name that is safe to show: the key's last characters, or the provider's name."""
        shown = min(4, len(self.secret) // 4)
        return "…" + self.secret[len(self.secret) - shown :] if self.secret else self.provider.name


def first_provider_with_key(providers: Providers) -> Provider | None:
    """The first provider whose API key is set in the environment. A cloud must be named."""
    with_key = [p for p in providers.all() if first_env_value(p.key_variables) and not p.is_cloud]
    if first_env_value(providers.get("openai").url_variables):
        # That URL is a whole set-up, for a server that needs no key.
        with_key = [provider for provider in with_key if not provider.secondary]
    return min(with_key, key=lambda provider: provider.secondary, default=None)


def resolve_endpoints(settings: LlmSettings, providers: Providers) -> list[Endpoint]:
    """The endpoints that the settings configure.

    Raises ScanError if the configuration cannot work. No message repeats a value that might be a
    key.
    """
    with settings.checking("llm.provider"):
        provider = _default_provider(settings, providers)
        if provider.command:
            return [Endpoint(provider, _find_program(provider), settings.model or provider.model)]
        with settings.checking("llm.api_keys"):
            pool = _pool_endpoints(provider, settings, providers)
        key = first_env_value(provider.key_variables)
        return pool or [_parse_entry([key], provider, settings, providers)]


def _pool_endpoints(
    provider: Provider, settings: LlmSettings, providers: Providers
) -> list[Endpoint]:
    found: list[Endpoint] = []
    for number, entry in enumerate(settings.key_entries, 1):
        try:
            endpoint = _parse_entry(entry, provider, settings, providers)
        except SettingError:
            raise
        except ScanError as error:
            raise ScanError(f"entry {number} of the key pool: {error}") from None
        if endpoint not in found:
            found.append(endpoint)
    if settings.api_keys and not found and not settings.provider:
        raise ScanError(f"the key pool has no entry: expected {_ENTRY_FORMAT}")
    return found


def _default_provider(settings: LlmSettings, providers: Providers) -> Provider:
    if settings.provider:
        return providers.get(settings.provider)
    if settings.base_url:
        fallback = providers.get("openai")
        return _provider_at(_configured_base_url(settings, fallback), providers) or fallback
    # A vendor's key in the environment does not show which vendor the pool's keys belong to.
    if not settings.api_keys and (provider := first_provider_with_key(providers)):
        return provider
    if settings.api_keys or first_env_value(providers.get("openai").url_variables):
        return providers.get("openai")
    raise ScanError("no LLM is set up: set SKILLSCAN_PROVIDER, or a key such as OPENAI_API_KEY")


def _parse_entry(
    parts: list[str], provider: Provider, settings: LlmSettings, providers: Providers
) -> Endpoint:
    """Build an endpoint from the fields of a pool entry, with defaults for the missing ones."""
    if len(parts) > 4:
        raise ScanError(f"expected {_ENTRY_FORMAT}, with ';' between entries")
    secret, url, model, account = [*parts, "", "", ""][:4]
    if not (secret.isascii() and secret.isprintable()) or " " in secret or "://" in secret:
        raise ScanError("the key holds a space, a URL or a character that no key has")
    has_own_url = bool(url)
    if url and not settings.provider:
        provider = providers.get("openai")
    url = url or _configured_base_url(settings, provider) or _environment_url(provider)
    if not url and not settings.provider and settings.api_keys:
        _check_key_vendor(secret, provider, providers)
    url = normalize_url(url or _default_url(provider), provider)
    # A vendor's own host gets that vendor's request options, whichever provider was named.
    owner = provider if provider.is_vendor_url(url) else _provider_at(url, providers)
    if not secret and owner and owner.key_variables and not owner.is_cloud:
        variable = _variable_to_set(provider.key_variables, "API_KEYS")
        raise ScanError(f"{owner.name} needs a key: set {variable}")
    # These may hold credentials, so they do not follow an entry to its own URL.
    headers = () if has_own_url else _environment_headers(provider)
    provider = owner or provider
    model = model or settings.model or first_env_value(provider.model_variables) or provider.model
    if not model:
        raise ScanError(f"{provider.name} needs a model: set SKILLSCAN_MODEL")
    url = normalize_url(url, provider)
    endpoint = Endpoint(provider, url, model, secret, account, headers=headers)
    return _in_cloud(endpoint, has_own_url) if provider.is_cloud else endpoint


def _in_cloud(endpoint: Endpoint, has_own_url: bool) -> Endpoint:
    """Add the region and project, and check that an endpoint with no key can sign in."""
    provider = endpoint.provider
    if not endpoint.secret:
        if has_own_url:
            raise ScanError(f"it needs a key, as your sign-in to {provider.name} is not sent there")
        clouds.require_sign_in_library(provider)
    region, project = clouds.cloud_region(provider), clouds.cloud_project(provider)
    return replace(endpoint, region=region, project=project)


def _environment_url(provider: Provider) -> str:
    url = first_env_value(provider.url_variables)
    return ollama_url(url) if first_env_name(provider.url_variables) == "OLLAMA_HOST" else url


def _default_url(provider: Provider) -> str:
    if provider.base_url:
        return provider.base_url
    if provider.is_cloud:
        return clouds.cloud_url(provider)
    variable = _variable_to_set(provider.url_variables, "BASE_URL")
    raise ScanError(f"{provider.name} needs a URL: set {variable}")


def _environment_headers(provider: Provider) -> tuple[tuple[str, str], ...]:
    try:
        headers = json.loads(first_env_value(provider.headers_variables) or "{}")
    except (ValueError, RecursionError):
        headers = None
    if not isinstance(headers, dict) or not all(map(_is_header, headers, headers.values())):
        variable = first_env_name(provider.headers_variables)
        raise ScanError(f'{variable} must be a JSON object of headers, such as {{"X-Team": "a"}}')
    return tuple((name, value.strip()) for name, value in headers.items())


def _is_header(name: str, value: object) -> bool:
    is_text = isinstance(value, str) and value.isascii() and value.isprintable()
    return is_text and bool(re.fullmatch(r"[A-Za-z0-9_.-]+", name))


def _check_key_vendor(secret: str, assumed: Provider, providers: Providers) -> None:
    """Raise ScanError if the key evidently belongs to another vendor than the assumed one."""
    issuers = [
        provider
        for provider in providers.all()
        if secret.startswith(provider.key_prefixes)
        or (secret and secret == first_env_value(provider.key_variables))
    ]
    if issuers and not any(p == assumed or p.is_vendor_url(assumed.base_url) for p in issuers):
        issuer = issuers[0].name
        raise ScanError(
            f"the key seems to be for {issuer}, and would go to {assumed.name}: "
            f"set SKILLSCAN_PROVIDER={issuer}, or give the entry its URL"
        )


def _variable_to_set(variables: tuple[str, ...], setting: str) -> str:
    return variables[0] if variables else f"SKILLSCAN_{setting}"


def _provider_at(url: str, providers: Providers) -> Provider | None:
    return next((p for p in providers.all() if p.is_vendor_url(url) and not p.secondary), None)


def _configured_base_url(settings: LlmSettings, provider: Provider) -> str:
    with settings.checking("llm.base_url"):
        return settings.base_url and normalize_url(settings.base_url, provider)


def _find_program(provider: Provider) -> str:
    path = find_program(provider.command[0])
    if not path:
        raise ScanError(f"{provider.name} needs the program {provider.command[0]!r} on PATH")
    return path
