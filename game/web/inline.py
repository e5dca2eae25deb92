"""`{% include %}` for the templates that every move renders, without its cost at each use."""

from django import template
from django.template.base import NodeList, Parser, Token
from django.utils.safestring import SafeString

register = template.Library()


class InlineNode(template.Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: template.Context) -> SafeString:
        return self.nodelist.render(context)


@register.tag
def inline(parser: Parser, token: Token) -> InlineNode:
    """The named template is found once, as this one is compiled, and shares its context."""
    match token.split_contents():
        case [_, name] if name[0] == name[-1] == '"':
            return InlineNode(template.Engine.get_default().get_template(name[1:-1]).nodelist)
    raise template.TemplateSyntaxError("inline takes only a template's name, in double quotes.")
