#include "ui/keys.h"

#include "base/alloc.h"

/* clang-format off */
const Binding BINDINGS[] = {
    {"m",         "blend colours",          ACTION_MIX,             {'m'}},
    {"w",         "water",                  ACTION_WATER,           {'w'}},
    {"s",         "spiral",                 ACTION_SPIRAL,          {'s'}},
    {"a",         "spiral of ants",         ACTION_ANTS,            {'a'}},
    {"t",         "triangles",              ACTION_TRIANGLES,       {'t'}},
    {"Esc",       "close, or go back",      ACTION_BACK,            {KEYCODE_ESCAPE}},
    {"n",         "next scene",             ACTION_NEXT_SCENE,      {'n'}},
    {"1-9",       "scene by number",        ACTION_NUMBERED_SCENE,  {'1', '2', '3', '4', '5', '6',
                                                                     '7', '8', '9'}},
    {"Space",     "pause",                  ACTION_PAUSE,           {' '}},
    {".",         "one step",               ACTION_STEP,            {'.'}},
    {"+",         "faster",                 ACTION_FASTER,          {'+', '='}},
    {"-",         "slower",                 ACTION_SLOWER,          {'-', '_'}},
    {"r",         "restart",                ACTION_RESTART,         {'r'}},
    {"h",         "hide the tools",         ACTION_HIDE_TOOLS,      {'h'}},
    {"v",         "view the workings",      ACTION_LENS,            {'v'}},
    {"q, Ctrl-C", "quit",                   ACTION_QUIT,            {'q', CONTROL('C')}},

    {"Tab",       "select the next",        ACTION_SELECT_NEXT,     {KEYCODE_TAB}},
    {"Shift-Tab", "select the previous",    ACTION_SELECT_PREVIOUS, {KEYCODE_BACK_TAB}},
    {"arrows",    "move; with Shift, aim",  ACTION_MOVE,            {KEYCODE_UP, KEYCODE_DOWN,
                                                                     KEYCODE_LEFT, KEYCODE_RIGHT}},
    {"f",         "new fountain",           ACTION_NEW_FOUNTAIN,    {'f'}},
    {"b",         "new bumper",             ACTION_NEW_BUMPER,      {'b'}},
    {"i",         "insert any part",        ACTION_INSERT,          {'i'}},
    {"c",         "next colour",            ACTION_RECOLOR,         {'c'}},
    {"d",         "duplicate",              ACTION_DUPLICATE,       {'d'}},
    {"e",         "edit properties",        ACTION_EDIT,            {'e'}},
    {"x, Delete", "delete",                 ACTION_DELETE,          {'x', KEYCODE_DELETE,
                                                                     KEYCODE_BACKSPACE}},
    {"u",         "undo",                   ACTION_UNDO,            {'u'}},
    {"Ctrl-R",    "redo",                   ACTION_REDO,            {CONTROL('R')}},
    {"Ctrl-S",    "save",                   ACTION_SAVE,            {CONTROL('S')}},
    {"o",         "open a scene",           ACTION_BROWSE,          {'o'}},
    {"Ctrl-L",    "repaint",                ACTION_REPAINT,         {CONTROL('L')}},
    {"?",         "this help",              ACTION_HELP,            {'?'}},
};
/* clang-format on */

const int BINDING_COUNT = COUNT(BINDINGS);

Action key_action(Key key)
{
    if (key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    for (int i = 0; i < BINDING_COUNT; i++)
        for (const Key *bound = BINDINGS[i].keys; *bound; bound++)
            if (*bound == key)
                return BINDINGS[i].action;
    return ACTION_NONE;
}
