"""Opening a site from the command line, without building it."""

from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError, MkDocsException

from mcc_core.site.audit import Audit, ProblemsError
from mcc_core.site.language import has_decimal_comma, language_of
from mcc_core.site.options import DEFAULTS, entries_folder, project_root
from mcc_core.site.plugin import NAME, GlossaryPlugin


class ProjectError(Exception):
    """The site's configuration, or one of its other plugins, stands in the way."""


class Project:
    def __init__(self, config_file: Path | None) -> None:
        try:
            config = load_config(str(config_file) if config_file else None)
            config.plugins.on_startup(command="build", dirty=False)
            # Material's `group` loads its plugins only in this event.
            self._config: MkDocsConfig = config.plugins.on_config(config)
            plugin = self._config.plugins.get(NAME)
            if not isinstance(plugin, GlossaryPlugin):
                raise ConfigurationError(f"the site lacks the plugin; add `plugins: [{NAME}]`")
        except MkDocsException as error:
            raise ProjectError(error.message) from None
        self._plugin = plugin
        self.root = project_root(self._config)
        self.entries_folder = entries_folder(self._config, plugin.config)
        headline = plugin.config.headline
        self.headline = [headline] if headline else DEFAULTS["headline"]
        self.decimal_comma = has_decimal_comma(language_of(self._config))
        self.required_fields: list[str] = plugin.config.require

    def audit(self) -> Audit:
        """Run the same events as a build, hooks included, up to where it would start writing."""
        plugins = self._config.plugins
        try:
            plugins.on_pre_build(config=self._config)
        except ProblemsError as error:
            self._plugin.audit.problems = error.problems
        except MkDocsException as error:
            raise ProjectError(error.message) from None
        finally:
            plugins.on_shutdown()
        return self._plugin.audit
