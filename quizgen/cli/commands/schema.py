"""quizgen schema"""

from __future__ import annotations

from pathlib import Path

import click


@click.command("schema", short_help="Write a JSON Schema, so that an editor completes keys.")
@click.option("-o", "--output", type=Path, metavar="FILE", help="Default: print it.")
def command(output: Path | None) -> None:
    """Write the JSON Schema of question, exam and lesson files, so that an editor completes keys.

    \b
    Example:
      quizgen schema -o quizgen.schema.json
    """
    import json

    from quizgen.cli.editor_schema import editor_schema
    from quizgen.files import check_unused, write_whole

    text = json.dumps(editor_schema(), indent=2)
    if output is None:
        click.echo(text)
        return
    check_unused(output)
    write_whole(output, f"{text}\n".encode())
    click.echo(f"Wrote {output}. To use it, start each YAML file beside it with this line:")
    click.echo(f"  # yaml-language-server: $schema={output.name}")
