#pragma once

struct table;

struct greenhouse {
    int id;
    int state;
    int attempts;
};
