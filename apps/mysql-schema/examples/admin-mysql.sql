CREATE USER windlass_admin IDENTIFIED BY 'choose a password';
GRANT CREATE USER, PROCESS, CONNECTION_ADMIN, ROLE_ADMIN /*!80200 , ALLOW_NONEXISTENT_DEFINER */ ON *.* TO windlass_admin;
GRANT SELECT ON mysql.* TO windlass_admin;
GRANT CREATE, SELECT, INSERT, UPDATE, DELETE ON windlass.* TO windlass_admin;
GRANT ALL ON `prod\_%`.* TO windlass_admin WITH GRANT OPTION;
