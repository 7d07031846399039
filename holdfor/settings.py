INSTALLED_APPS = ["holdfor"]
USE_TZ = True
TIME_ZONE = "Europe/London"
