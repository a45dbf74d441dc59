#pragma once

#define PUZZLED_VERSION "1.5.0"
