#!/usr/bin/env python
from holdfor.cli import main

if __name__ == "__main__":
    main()
